"""What a platform says of a launch and of its people, as far as nomercy reads it."""

from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from nomercy.text import normal_name, printable
from nomercy_server.accounts.models import Role
from nomercy_server.platforms.people import Person, person_of

CLAIM: Final = "https://purl.imsglobal.org/spec/lti/claim/"
CHOOSING: Final = "https://purl.imsglobal.org/spec/lti-dl/claim/"
_GRADES: Final = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
_ROSTER: Final = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
_IN_THE_COURSE: Final = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEST_USER: Final = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
# The first that fits counts, since Canvas calls its assistants instructors too.
_ROLES: Final = {
    "/Instructor#TeachingAssistant": Role.ASSISTANT,
    "#Instructor": Role.ORGANISER,
    "#Administrator": Role.ORGANISER,
    "#Learner": Role.STUDENT,
}

Key = Annotated[str, Field(pattern=r"^[ -~]{1,255}$")]
Url = Annotated[str, Field(pattern=r"^[!-~]{1,2000}$")]
Text = Annotated[
    str, AfterValidator(lambda text: printable(" ".join(normal_name(text).split()))[:200])
]


class Message(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Someone(Message):
    subject: Key
    roles: list[str]
    name: Text | None = None
    email: Text | None = None

    @property
    def role(self) -> Role | None:
        """In the course. A role in the institution gives none."""
        full = {role if ":" in role else f"{_IN_THE_COURSE}#{role}" for role in self.roles}
        return next((ours for end, ours in _ROLES.items() if _IN_THE_COURSE + end in full), None)

    @property
    def is_a_test(self) -> bool:
        return _TEST_USER in self.roles

    def pairs(self) -> list[list[str]]:
        """As a row of a roster."""
        return [["Full name", self.name or ""], ["Email", self.email or ""]]

    @property
    def person(self) -> Person:
        # Folding would turn the Kelvin sign into a k, and so into someone else's address.
        return person_of(
            [
                (heading, value * (heading == "Full name" or value.isascii()))
                for heading, value in self.pairs()
            ]
        )


class Member(Someone):
    subject: Key = Field(validation_alias="user_id")
    status: str = "Active"
    login: Text | None = Field(None, validation_alias="ext_user_username")  # Moodle's
    number: Text | None = Field(None, validation_alias="lis_person_sourcedid")

    def pairs(self) -> list[list[str]]:
        return [
            *super().pairs(),
            ["Login", self.login or ""],
            ["Student number", self.number or ""],
        ]


class Members(Message):
    members: list[Member]


class Titled(Message):
    id: Key
    title: Text | None = None


class Custom(Message):
    contest: Text | None = None
    login: Text | None = None


class Choosing(Message):
    deep_link_return_url: Url
    data: Any = None


class Grades(Message):
    lineitem: Url | Literal[""] | None = None


class Roster(Message):
    context_memberships_url: Url


class Launch(Someone):
    subject: Key = Field(validation_alias="sub")
    roles: list[str] = Field(default=[], validation_alias=f"{CLAIM}roles")
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        validation_alias=f"{CLAIM}message_type"
    )
    version: Literal["1.3.0"] = Field(validation_alias=f"{CLAIM}version")
    deployment: Key = Field(validation_alias=f"{CLAIM}deployment_id")
    context: Titled = Field(validation_alias=f"{CLAIM}context")
    link: Titled | None = Field(None, validation_alias=f"{CLAIM}resource_link")
    custom: Custom = Field(Custom(), validation_alias=f"{CLAIM}custom")
    choosing: Choosing | None = Field(None, validation_alias=f"{CHOOSING}deep_linking_settings")
    grades: Grades = Field(Grades(), validation_alias=_GRADES)
    roster: Roster | None = Field(None, validation_alias=_ROSTER)

    def pairs(self) -> list[list[str]]:
        """With no student number, which Moodle lets people type for themselves."""
        login = self.custom.login or ""  # a platform leaves a $variable that it does not know
        return [*super().pairs(), ["Login", "" if login.startswith("$") else login]]
