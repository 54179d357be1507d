"""The system that scripts/wheel.sh makes is as bare as it claims, and the wheel brings the rest."""
import os
import re
import unittest
from importlib.metadata import distribution
from pathlib import Path

import teeko

LIBRARIES = re.compile(r"lib(fmt|zstd|xxhash|hwy|g?omp|iconv|boost).*\.so|gconv")


class BareSystem(unittest.TestCase):
    def test_the_c_library_is_the_oldest_that_the_tag_allows(self):
        self.assertEqual(os.confstr("CS_GNU_LIBC_VERSION"), "glibc 2.17")
        self.assertIn("-manylinux_2_17_x86_64", distribution("teeko").read_text("WHEEL"))

    def test_the_libraries_are_in_the_wheel_or_nowhere(self):
        tops = [top for top in Path("/").iterdir() if top.name not in ("dev", "proc")]
        found = [path for top in tops for path in top.rglob("*") if LIBRARIES.match(path.name)]
        self.assertEqual({path.parent for path in found},
                         {Path(teeko.__file__).parent.with_suffix(".libs")})

    def test_each_library_in_the_wheel_has_its_licence(self):
        files = distribution("teeko").files
        bundled = {file.name.split("-")[0] for file in files if file.parts[0] == "teeko.libs"}
        self.assertEqual(bundled, {"libgomp", "libiconv", "libzstd"})
        licensed = {file.parts[2] for file in files if file.parts[1] == "licenses"}
        self.assertEqual(licensed, {"LICENSE", "fmt", "gcc", "libboost-headers", "libhwy",
                                    "libiconv", "nlohmann_json", "pybind11", "xxhash", "zstd"})
        self.assertIn("GENERAL PUBLIC LICENSE",
                      distribution("teeko").read_text("licenses/gcc/COPYING3"))
