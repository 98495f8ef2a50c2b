"""The beacon's chain and mirrors, and when each of its rounds is due."""

import math
import time
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    field_validator,
    model_validator,
)

from resolver.config.addresses import ascii_address, web_address
from resolver.config.section import Seconds, Section, listed
from resolver.model.signatures import read_key

QUICKNET_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
QUICKNET: dict[str, Any] = {
    "urls": [
        f"https://{host}/{QUICKNET_HASH}"
        for host in ("api.drand.sh", "api2.drand.sh", "api3.drand.sh", "drand.cloudflare.com")
    ],
    "public_key": (
        "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
        "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
        "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
    ),
    "genesis": 1692803367,
    "period": 3,
}
# Seconds from a post to its round, at least. A board drops fractions, and its clock may be behind.
MARGIN = 2

Mirror = Annotated[str, AfterValidator(lambda url: ascii_address(web_address(url)).rstrip("/"))]


class BeaconConfig(Section):
    urls: Annotated[tuple[Mirror, ...], BeforeValidator(listed)]
    public_key: str
    genesis: Annotated[float, Field(ge=0)]
    period: Annotated[float, Field(ge=0.1, le=3600)]
    wait: Seconds = 60

    @model_validator(mode="before")
    @classmethod
    def _quicknet_unless_told(cls, data: Any) -> Any:
        """Only a key of its own makes it another chain, and then nothing is assumed."""
        if isinstance(data, str) and data.strip().lower() == "quicknet":
            return QUICKNET
        if not isinstance(data, dict):
            raise ValueError("should be quicknet, or have urls, public_key, genesis and period")
        given = {key: value for key, value in data.items() if value is not None}
        own_key = given.get("public_key", QUICKNET["public_key"]) != QUICKNET["public_key"]
        return given if own_key else QUICKNET | given

    @field_validator("urls")
    @classmethod
    def _urls(cls, urls: tuple[str, ...]) -> tuple[str, ...]:
        if not urls:
            raise ValueError("should list at least one mirror")
        return tuple(dict.fromkeys(urls))

    @field_validator("public_key")
    @classmethod
    def _public_key(cls, key: str) -> str:
        key = "".join(key.split()).lower()
        try:
            if key != QUICKNET["public_key"]:
                read_key(key)
        except ValueError:
            raise ValueError(
                "should be the 192 hex digits of a bls-unchained-g1-rfc9380 chain's key"
            ) from None
        return key

    @field_validator("genesis")
    @classmethod
    def _genesis(cls, genesis: float) -> float:
        if not genesis <= time.time():
            raise ValueError("should be a Unix time in seconds, and in the past")
        return genesis

    def due(self, number: int) -> float:
        return self.genesis + (number - 1) * self.period

    def round_after(self, asked: float) -> int:
        """The round of a roll that was asked for at this time."""
        return max(0, math.ceil((asked + MARGIN - self.genesis) / self.period)) + 1
