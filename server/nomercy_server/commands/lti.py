"""`nomercy lti`."""

from typing import TYPE_CHECKING, Annotated

import typer

from nomercy.cli.options import option
from nomercy.errors import InputError
from nomercy.ranking.printing import print_table
from nomercy_server.commands.asking import Yes, carry_out

if TYPE_CHECKING:
    from nomercy_runner.store.database import Store
    from nomercy_server.accounts.actions import Actor

app = typer.Typer(
    help="Connect learning platforms such as Canvas and Moodle.", no_args_is_help=True
)

Name = Annotated[str, typer.Argument(metavar="PLATFORM", help="Your name for it.")]
Addresses = Annotated[
    list[str] | None, option("--address", "URL", "One of the platform's sites. Give each.")
]
Deployments = Annotated[list[str] | None, option("--deployment", "ID", "A deployment ID.")]
_BY_HAND = "By its values"


@app.command()
def add(
    name: Name,
    addresses: Addresses = None,
    issuer: Annotated[str | None, option("--issuer", "URL", "Its issuer.", _BY_HAND)] = None,
    client_id: Annotated[
        str | None, option("--client-id", "ID", "nomercy's ID there.", _BY_HAND)
    ] = None,
    login_url: Annotated[
        str | None, option("--login-url", "URL", "For authentication requests.", _BY_HAND)
    ] = None,
    token_url: Annotated[
        str | None, option("--token-url", "URL", "For access tokens.", _BY_HAND)
    ] = None,
    keys_url: Annotated[
        str | None, option("--keys-url", "URL", "Its public keys.", _BY_HAND)
    ] = None,
    deployments: Deployments = None,
) -> None:
    """Register a platform. With only --address, print a link for its dynamic registration."""
    from nomercy_server.lti import registry
    from nomercy_server.lti.models import Platform

    values = {
        "issuer": issuer,
        "client_id": client_id,
        "login_url": login_url,
        "token_url": token_url,
        "keys_url": keys_url,
    }
    missing = [f"--{key.replace('_', '-')}" for key, value in values.items() if not value]
    by_link = len(missing) == len(values) and not deployments
    if by_link and not addresses:
        raise InputError("Give the platform's --address, or its values. --help lists them.")
    if missing and not by_link:
        raise InputError(f"To register it by its values, also give {', '.join(missing)}.")

    def run(store: "Store", _: "Actor") -> str:
        if by_link:
            secret = registry.invite(store, name, addresses or [])
            return (
                "Give the platform's administrator this link, with your server's address before "
                f"it. It works once, within a week.\n/lti/register/{secret}"
            )
        lists = {"deployments": deployments or [], "addresses": addresses or []}
        registry.add_platform(store, Platform.model_validate({"name": name, **values, **lists}))
        return f"{name} is registered."

    carry_out(run)


@app.command()
def allow(name: Name, deployments: Deployments = None, addresses: Addresses = None) -> None:
    """Add a deployment or an address to a platform."""
    from nomercy_server.lti import registry

    if not (deployments or addresses):
        raise InputError("Give --deployment or --address.")
    carry_out(lambda store, _: registry.allow(store, name, deployments or [], addresses or []))


@app.command("list")
def list_platforms() -> None:
    """List the platforms, with their courses."""
    from nomercy_server.commands.reading import reading
    from nomercy_server.lti import registry

    with reading() as session:
        rows = [
            (
                one.name,
                one.issuer,
                one.client_id,
                *map(" ".join, (one.deployments, one.addresses)),
                "; ".join(registry.courses_on(session, one.name)),
            )
            for one in registry.platforms(session)
        ]
    print_table(("Platform", "Issuer", "Client ID", "Deployments", "Addresses", "Courses"), rows)


@app.command()
def remove(name: Name, yes: Yes = False) -> None:
    """Remove a platform. Its courses stay, without their links."""
    from nomercy_server.lti import registry

    carry_out(lambda store, by: registry.remove_platform(store, name, by), yes)
