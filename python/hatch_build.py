"""Puts the release binary in the wheel, when `make wheel` names one. Any other build gives the package alone."""

import os
import subprocess
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The binary is static, so it runs with any C library. Go 1.26 needs macOS 12.
PLATFORM_TAGS = {
    ("linux", "amd64"): "manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    ("linux", "arm64"): "manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    ("darwin", "amd64"): "macosx_12_0_x86_64",
    ("darwin", "arm64"): "macosx_12_0_arm64",
}


def platform_tag(binary: str) -> str:
    """Reads the platform from the binary itself, so that no wheel claims another."""
    described = subprocess.run(["go", "version", "-m", binary], capture_output=True, text=True, check=True).stdout
    settings = dict(word.split("=", 1) for word in described.split() if word.startswith(("GOOS=", "GOARCH=")))
    platform = settings["GOOS"], settings["GOARCH"]
    if platform not in PLATFORM_TAGS:
        raise ValueError(f"there is no wheel for {'/'.join(platform)}; use `make dist` and `pip install ./python`")
    return PLATFORM_TAGS[platform]


class BinaryHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        binary = os.environ.get("CTXSERVE_WHEEL_BINARY")
        if not binary:
            return
        build_data["shared_scripts"][binary] = "ctxserve"
        build_data["extra_metadata"][os.path.join(self.root, "..", "LICENSE")] = "LICENSE"
        build_data["tag"] = f"py3-none-{platform_tag(binary)}"
        build_data["pure_python"] = False
