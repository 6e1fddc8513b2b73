"""Prints the PTX of a CUDA source file: `nvrtc.py FILE [OPTION...]`. Run by `cargo xtask ptx`."""

import ctypes
import sys
import sysconfig
from pathlib import Path


def compile_to_ptx(source: Path, options: list[str]) -> bytes:
    """Any message from the compiler, even a warning, ends the program."""
    folder = Path(sysconfig.get_path("purelib"), "nvidia/cuda_nvrtc/lib")
    # NVRTC opens this one by name, which finds it only if it is already loaded.
    ctypes.CDLL(str(folder / "libnvrtc-builtins.so.12.0"))
    nvrtc = ctypes.CDLL(str(folder / "libnvrtc.so.12"))
    program = ctypes.c_void_p()

    def fetch(what: str) -> bytes:
        size = ctypes.c_size_t()
        nvrtc[f"nvrtcGet{what}Size"](program, ctypes.byref(size))
        text = ctypes.create_string_buffer(size.value)
        nvrtc[f"nvrtcGet{what}"](program, text)
        return text.value

    text, name = source.read_bytes(), source.name.encode()
    flags = (ctypes.c_char_p * len(options))(*map(str.encode, options))
    status = nvrtc.nvrtcCreateProgram(ctypes.byref(program), text, name, 0, None, None)
    status = status or nvrtc.nvrtcCompileProgram(program, len(options), flags)
    log = fetch("ProgramLog").decode().strip()
    if status or log:
        sys.exit(log or f"NVRTC failed with status {status}")
    return fetch("PTX").rstrip() + b"\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(compile_to_ptx(Path(sys.argv[1]), sys.argv[2:]))
