"""What the sections of the configuration share."""

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)


def listed(value: object) -> object:
    """`sections: 4` and `sections: 4, 7` mean what they seem to."""
    if isinstance(value, str):
        return value.replace(",", " ").split()
    return [value] if isinstance(value, int) else value


Id = Annotated[int, Field(gt=0, lt=2**53)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(listed)]
Seconds = Annotated[float, Field(ge=0.1, le=10**8)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_unset(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None}
        return data
