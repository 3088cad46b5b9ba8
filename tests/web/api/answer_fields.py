"""The fields of every answer. `python -m tests.web.api.answer_fields` rewrites the list."""

from pathlib import Path
from tempfile import TemporaryDirectory

from app.main import create_app
from app.settings import Settings

PROMISED = Path(__file__).with_name("answer_fields.txt")


def answer_fields(schema):
    """Lines such as "GET /desk: bases[].facilities[].kind". A * stands for any key."""
    models = schema["components"]["schemas"]
    return {
        f"{method.upper()} {path.removeprefix('/api/v1')}: {field.lstrip('.')}"
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
        for field in _fields(_success(operation), models, "")
    }


def _success(operation):
    """A stream of events has no schema."""
    return operation["responses"]["200"]["content"].get("application/json", {}).get("schema", {})


def _fields(shape, models, path):
    if "$ref" in shape:
        shape = models[shape["$ref"].rpartition("/")[2]]
    for choice in shape.get("anyOf", []):
        yield from _fields(choice, models, path)
    for role, model in shape.get("discriminator", {}).get("mapping", {}).items():
        yield from _fields({"$ref": model}, models, f"{path}({role})")
    for name, field in shape.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from _fields(field, models, f"{path}.{name}")
    for key, step in [("items", "[]"), ("additionalProperties", ".*")]:
        if isinstance(shape.get(key), dict):
            yield from _fields(shape[key], models, path + step)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        app = create_app(Settings(database_url=f"sqlite:///{scratch}/site.db"))
        app.state.engine.dispose()
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(answer_fields(app.openapi()))))
