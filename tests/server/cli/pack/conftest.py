import argparse

import pytest

from server.cli.pack.command import add_pack_arguments, run_pack


def command(*words):
    parser = argparse.ArgumentParser()
    add_pack_arguments(parser)
    return run_pack(parser.parse_args(map(str, words)))


@pytest.fixture
def pack(tmp_path):
    def make(source, *options):
        (tmp_path / "in.csv").write_bytes(source if isinstance(source, bytes) else source.encode())
        assert command(tmp_path / "in.csv", tmp_path / "out.pack", *options) == 0
        return (tmp_path / "out.pack").read_bytes()

    return make
