import re
import tomllib

from tests.samples import PROJECT
from tests.stranger.package import VERSIONS, faults_of_a_wheel

PYPROJECT = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_a_wheel_that_lacks_a_resource_or_holds_a_test_is_refused():
    tracked = ["README.md", "core/a.py", "resources/font.ttf", "tests/test_a.py"]
    faults = faults_of_a_wheel(["core/a.py", "tests/test_a.py", "breachplan-1.0.dist-info/METADATA"], tracked)
    assert {"missing: resources/font.ttf", "missing: licenses/LICENSE", "stray: tests/test_a.py"} <= set(faults)
    assert not [fault for fault in faults if re.search(r"core/a|README|METADATA", fault)]


def test_every_dependency_is_pinned_and_has_a_lower_bound():
    def names(requirements):
        return {re.match(r"[\w-]*", each)[0].lower().replace("_", "-") for each in requirements}

    extras = [need for needs in PYPROJECT["optional-dependencies"].values() for need in needs]
    assert names([*PYPROJECT["dependencies"], *extras]) <= names(VERSIONS["pinned"](PROJECT).splitlines())
    assert [line for line in VERSIONS["oldest"](PROJECT).splitlines() if "==" not in line] == []
