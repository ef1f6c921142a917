import inspect
import typing
from importlib.metadata import distribution

import pytest

import whydoku
from whydoku import types

from .checkout import CHECKOUT

PUBLIC = [getattr(whydoku, name) for name in whydoku.__all__]
FUNCTIONS = [item for item in PUBLIC if inspect.isfunction(item)]
TYPES = [
    name for name, item in vars(types).items() if name[0].isupper() and name not in dir(typing)
]


def unresolved(hint: object) -> list[object]:
    """The parts of a type that are still text."""
    if isinstance(hint, str | typing.ForwardRef):
        return [hint]
    parts = () if typing.get_origin(hint) is typing.Literal else typing.get_args(hint)
    return [text for part in parts for text in unresolved(part)]


def test_the_hints_of_every_function_resolve() -> None:
    assert {whydoku.read, whydoku.verify} < set(FUNCTIONS)
    for function in FUNCTIONS:
        for signature in [function, *typing.get_overloads(function)]:
            hints = typing.get_type_hints(signature)
            assert "return" in hints
            assert [text for hint in hints.values() for text in unresolved(hint)] == [], function


def test_the_hints_of_every_generated_type_resolve() -> None:
    assert {"Entry", "HintOptions", "Rule", "RuleSupposeSuppose", "Verdict"} < set(TYPES)
    for name in TYPES:
        kind = getattr(types, name)
        hints = typing.get_type_hints(kind).values() if typing.is_typeddict(kind) else [kind]
        assert [text for hint in hints for text in unresolved(hint)] == [], name


def test_a_field_that_may_be_absent_is_optional_at_run_time() -> None:
    assert "steps" in types.Hint.__required_keys__
    assert "label" in types.Hint.__optional_keys__


@pytest.mark.parametrize("licence", ["LICENSE-APACHE", "LICENSE-MIT", "src/book/fonts/OFL.txt"])
def test_the_wheel_carries_the_licence(licence: str) -> None:
    original = CHECKOUT / licence
    [copy] = [file for file in distribution("whydoku").files or [] if file.name == original.name]
    assert copy.read_binary() == original.read_bytes()


def test_one_wheel_serves_every_later_python() -> None:
    assert "Tag: cp311-abi3-" in str(distribution("whydoku").read_text("WHEEL"))
