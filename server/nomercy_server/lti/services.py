"""A platform's services: its list of a course's people, and its gradebook."""

from datetime import UTC, datetime
from typing import Any, Final
from urllib.parse import urlsplit

from pydantic import Field

from nomercy_server.lti.contact import Answer, PlatformError, ask
from nomercy_server.lti.messages import Member, Members, Message
from nomercy_server.lti.models import Platform, SentScore
from nomercy_server.lti.signing import sign

ROSTER_SCOPE: Final = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
SCORE_SCOPE: Final = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
_FOR_CANVAS: Final = "https://canvas.instructure.com/lti/submission"
_MOST_PAGES: Final = 500
_MOST_MEMBERS: Final = 20_000


class _Token(Message):
    access_token: str = Field(pattern=r"^[!-~]+$")


class Services:
    """For one piece of work, since it never renews its token."""

    def __init__(self, platform: Platform, key: str | None) -> None:
        self._platform, self._key = platform, key
        self._tokens: dict[str, str] = {}

    def members(self, url: str) -> list[Member]:
        accept = {"Accept": "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"}
        found: list[Member] = []
        for _ in range(_MOST_PAGES):
            answer = self._ask(ROSTER_SCOPE, "GET", url, accept)
            found += answer.read(Members).members
            if len(found) > _MOST_MEMBERS:
                break
            if answer.next_page is None:
                return found
            url = answer.next_page
        most = f"{_MOST_MEMBERS:,} people or {_MOST_PAGES} pages"
        raise PlatformError(f"The platform's roster has more than {most}. Import a file instead.")

    def send(self, line_item: str, subject: str, sent: SentScore, is_correction: bool) -> None:
        score: dict[str, Any] = {
            "userId": subject,
            "scoreGiven": sent.score,
            "scoreMaximum": sent.maximum,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            "timestamp": datetime.now(UTC).isoformat(timespec="milliseconds"),
        }
        # Or Canvas would take it that the work was handed in now, and so was late.
        if sent.submitted_at:
            at = sent.submitted_at.isoformat(timespec="milliseconds")
            score["submission"] = {"submittedAt": at}
            score[_FOR_CANVAS] = {"new_submission": not is_correction}  # which uses up an attempt
        else:
            score[_FOR_CANVAS] = {"submission_type": "none"}
        url = urlsplit(line_item)  # Moodle's has a query
        scores = url._replace(path=f"{url.path.rstrip('/')}/scores").geturl()
        kind = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
        self._ask(SCORE_SCOPE, "POST", scores, kind, json=score)

    def _ask(
        self, scope: str, method: str, url: str, headers: dict[str, str], **body: Any
    ) -> Answer:
        if scope not in self._tokens:
            self._tokens[scope] = self._token_for(scope)
        headers = headers | {"Authorization": f"Bearer {self._tokens[scope]}"}
        return ask(self._platform.addresses, method, url, headers=headers, **body)

    def _token_for(self, scope: str) -> str:
        platform = self._platform
        who = {"iss": platform.client_id, "sub": platform.client_id, "aud": platform.token_url}
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": sign(self._key, who, seconds=300),
            "scope": scope,
        }
        try:
            answer = ask(platform.addresses, "POST", platform.token_url, data=form)
        except PlatformError as error:
            raise PlatformError(f"Signing in to the platform failed. {error}") from None
        return answer.read(_Token).access_token
