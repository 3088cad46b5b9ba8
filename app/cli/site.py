"""Commands that run a site."""

import click

from app import serving
from app.accounts.people import has_owner
from app.accounts.tokens import API, make_token
from app.campaigns.sandboxes import make_link, make_sandbox, newest_sandbox
from app.campaigns.seating import invite, role, seats_of
from app.cli.common import COUNTRIES, answer, database, json_option, main
from app.settings import Settings


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64))
@click.option("--demo", is_flag=True, help="Make a sandbox if there is none, and link to it.")
def serve(host: str, port: int, workers: int, demo: bool) -> None:
    """Run the site."""
    if reason := serving.cannot_listen(host, port):
        raise click.ClickException(f"Cannot listen on {host}:{port}: {reason}. Try --port.")
    site = Settings().site_url.rstrip("/") or serving.address(host, port)
    with database() as db:
        if demo:
            seats = seats_of(db, newest_sandbox(db) or make_sandbox(db))
            first = next(seat for seat in seats if role(seat) == "country")
            click.echo(f"Play the sandbox: {site}{make_link(db, first)}")
        elif not has_owner(db):
            click.echo(f"Create the owner's account (works once): {site}/join/{invite(db, None)}")
        else:
            click.echo(f"Skywatch is at {site}")
    serving.run(host, port, workers)


@main.command()
@click.option("--countries", default=3, show_default=True, type=COUNTRIES)
@click.option("--seed", type=int, help="The same seed and orders give the same war.")
@click.option("--weeks", default=0, type=click.IntRange(0, 200), help="Weeks for the bots to play.")
@click.option("--autopilot/--no-autopilot", default=True, help="The bot plays seats with no sheet.")
@json_option
def demo(countries: int, seed: int | None, weeks: int, autopilot: bool, as_json: bool) -> None:
    """Make a sandbox campaign, in which one visitor holds every seat."""
    with database() as db:
        campaign = make_sandbox(db, countries, seed, weeks, autopilot)
        seats = [
            {
                "role": role(seat),
                "name": seat.name,
                "token": make_token(db, seat, API, "Demo"),
                "link": make_link(db, seat),
            }
            for seat in seats_of(db, campaign)
        ]
    site = Settings().site_url.rstrip("/") or serving.address("127.0.0.1", 8000)
    lines = [f"{s['name']:<12} {site}{s['link']}  API token: {s['token']}" for s in seats]
    heading = f"Made {campaign.slug}. Run `skywatch serve` and open any link."
    answer(as_json, {"campaign": campaign.slug, "seats": seats}, [heading, *lines])
