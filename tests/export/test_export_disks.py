"""Disks of every awkward size, read back by other people's programs."""

import random
import shutil
import struct
import subprocess

import pytest

BLOCK, DATA = 512, 488


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, **options)


@pytest.fixture
def make_disk(build_dir, tmp_path):
    """Returns the disk and the program on it. A size below 1 counts back from the largest."""
    tool = build_dir / "tests/export/make-disk"

    def make(target, size, label="Game", sides=2):
        size += int(run(tool, target, sides).stdout) if size < 1 else 0
        program = random.Random(size).randbytes(size)
        (tmp_path / "program").write_bytes(program)
        run(tool, target, sides, label, tmp_path / "program", tmp_path / "disk")
        return tmp_path / "disk", program

    return make


def longs(disk, block):
    return struct.unpack_from(">128I", disk, block * BLOCK)


def blocks_under(disk, block):
    """A header's own block, and all that it leads to through its tables."""
    header = longs(disk, block)
    table = [entry for entry in header[6:78] if entry]
    is_folder = header[127] in (1, 2)
    further = (table if is_folder else []) + [link for link in (header[124], header[126]) if link]
    return [block, *([] if is_folder else table), *(found for link in further for found in blocks_under(disk, link))]


def free_blocks(disk):
    bitmap = longs(disk, longs(disk, 880)[79])[1:]
    return [block for block in range(2, 1760) if bitmap[(block - 2) // 32] >> (block - 2) % 32 & 1]


@pytest.mark.parametrize("size", [1, DATA, DATA + 1, 72 * DATA, 72 * DATA + 1, 500_000, 0])
def test_unadf_reads_an_amiga_disk(make_disk, tmp_path, size):
    path, program = make_disk("amiga", size)
    (tmp_path / "out").mkdir()
    said = run("unadf", path, "-d", tmp_path / "out")
    # On a 64-bit machine unadf 0.7 drops the carries of a boot block's sum, which has a test of its own.
    assert [line for line in said.stderr.splitlines() if b"arning" in line and b"adfReadBootBlock" not in line] == []
    assert (tmp_path / "out/game").read_bytes() == program
    assert (tmp_path / "out/s/startup-sequence").read_bytes() == b"game\n"
    assert [(tmp_path / "out" / name).read_bytes()[:2] for name in ("Disk.info", "game.info")] == [b"\xe3\x10"] * 2

    disk = path.read_bytes()
    used = [*blocks_under(disk, 880), longs(disk, 880)[79]]
    assert len(disk) == 880 * 1024
    assert sorted(used + free_blocks(disk)) == list(range(2, 1760))
    assert {sum(longs(disk, block)) % 2**32 for block in used} == {0}


def test_the_largest_amiga_program_fills_every_block(make_disk):
    path, program = make_disk("amiga", 0)
    assert len(program) % DATA == 0 and free_blocks(path.read_bytes()) == []


def test_the_boot_block_adds_up(make_disk):
    disk = make_disk("amiga", 100)[0].read_bytes()
    assert disk[:4] == b"DOS\0"
    assert sum(struct.unpack_from(">256I", disk)) % (2**32 - 1) == 0


@pytest.mark.parametrize("sides, clusters", [(1, 353), (2, 713)])
@pytest.mark.parametrize("size", [1, 1024, 1025, 2049, 300_000, 0])
def test_mtools_and_fsck_accept_an_atari_disk(make_disk, size, sides, clusters):
    path, program = make_disk("ste", size, sides=sides)
    assert path.stat().st_size == sides * 360 * 1024
    assert run("mtype", "-i", path, "::AUTO/GAME.PRG").stdout == program
    checked = run(shutil.which("fsck.fat") or "/usr/sbin/fsck.fat", "-n", path).stdout.decode().splitlines()
    assert len(checked) == 2, checked
    assert (f"{clusters}/{clusters} clusters" in checked[1]) == (size == 0)


def test_labels_take_what_they_can_of_any_name(make_disk):
    label = "Höhle: der/die " + "x" * 40
    listed = run("unadf", "-l", make_disk("amiga", 9, label)[0])
    assert b'"Hohle_der_die_xxxxxxxxxxxxxxxx"' in listed.stdout + listed.stderr
    assert b"HOHLE_DER_D" in run("mlabel", "-s", "-i", make_disk("st", 9, label)[0], "::").stdout
