import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from resolver.forums.mybbru.formkey import script_fields
from resolver.forums.protocol import PostingBlocked
from resolver.practice.formkey import FormKeys


@given(st.integers())
def test_any_script_gives_its_two_fields(seed):
    fields, script = FormKeys(seed).issue()
    assert script_fields(script) == fields


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"(?s).*", ""),
        (r";\n\treturn true", ";sign(the_form);\n\treturn true"),
        (r"\('\w+'\);", "('nowhere');"),
        (r"=''\+", "=unset+"),
        (r"document\.getElementById\('formetc'\)\.get[^;]*;", ""),
    ],
)
def test_a_script_of_another_shape_blocks_posting(old, new):
    _, script = FormKeys(1).issue()
    with pytest.raises(PostingBlocked, match="changed the script"):
        script_fields(re.sub(old, new, script, count=1))


@pytest.mark.parametrize("pattern", [r"/\1/g,'%'", r"/\1([0-9A-F]{2})/g,'%$1'"])
def test_a_script_that_decodes_the_same_way_is_followed(pattern):
    fields, script = FormKeys(1).issue()
    respelt, count = re.subn(r"/(\w)\(\[\\w\]\{2\}\)/g,'%\$1'", pattern, script)
    assert count == 4
    assert script_fields(respelt.replace("return true\n}\nfunction", "}\nfunction")) == fields
