import pytest

from tests.support.courses import Course
from tests.support.lms import INSTRUCTOR, Lms, Visitor


@pytest.fixture
def lms(site):
    site.http.base_url = "https://uno.test"
    with Lms("https://uno.test", site.get) as lms:
        yield lms


@pytest.fixture
def visitor(site, lms):
    return Visitor(site.http, lms.register())


@pytest.fixture
def course(site, visitor):
    """Linked by Olga, and with no students yet."""
    course = Course(site, "--goal", "random:50:6", "--goal", "greedy:50:4", students=())
    visitor.press(visitor.launch("olga", INSTRUCTOR), "/lti/link", token=course.tokens["olga"])
    return course
