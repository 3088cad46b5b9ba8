import json

from app.engine.orders import KINDS
from tests.site import HIRE, stored

JSON = {"Content-Type": "application/json"}
SURROGATE = '"\\ud800"'
VALUES = ["NaN", "-Infinity", "1e999", "9" * 30, "9" * 5000, SURROGATE, '"\\u0000"', "null", "-1"]
VALUES += [f"{{{SURROGATE}: 1}}", *("[" * depth + "]" * depth for depth in (300, 900, 50_000))]
BODIES = ["", "{", "[]", "{}", b"\xff\xfe\xfd", *VALUES]


def sheet(order):
    return f'{{"week": 1, "phase": "orders", "orders": [{order}]}}'


def put(api, body):
    return api.client.put("/orders", content=body, headers=JSON).status_code


def test_a_malformed_body_gets_400_or_422_and_changes_nothing(app, demo):
    country, gm = demo.api(1), demo.api("gm").client
    before = stored(app)
    for body in [*BODIES, *(f'{{"week": 1, "phase": {value}}}' for value in VALUES)]:
        assert put(country, body) in (400, 422), body[:60]
        assert gm.post("/advance", content=body, headers=JSON).status_code in (400, 422), body[:60]
    assert stored(app) == before


def test_an_odd_value_in_an_order_is_refused(demo):
    for value in VALUES:
        for field in ("kind", "unit", "count", "\ud800"):
            order = json.dumps(HIRE | {field: "?"}).replace('"?"', value)
            assert put(demo.api(1), sheet(order)) in (400, 422), order[:100]
    assert demo.api(1).orders() == []


def test_no_kind_of_order_breaks_on_an_odd_field(demo):
    for value in (float("nan"), 10**30, "\ud800", "A" + "9" * 99, [[]], {"x": None}):
        orders = [dict.fromkeys(KINDS[kind].model_fields, value) | {"kind": kind} for kind in KINDS]
        assert put(demo.api(1), sheet(", ".join(map(json.dumps, orders)))) == 422, value


def test_a_week_that_never_was_is_refused(demo):
    for week in (-1, 10**30):
        ending = {"week": week, "phase": "orders"}
        assert demo.api("gm").client.post("/advance", json=ending).status_code == 409
        assert demo.api(1).client.get("/reports", params={"week": week}).status_code == 422


def test_an_oversized_body_gets_413_whether_or_not_it_says_its_length(demo):
    body = sheet(" " * 2_000_000).encode()
    assert put(demo.api(1), body) == 413
    assert put(demo.api(1), iter([body])) == 413
