"""What the tests of the installed folder and of the archive share."""

import re
import subprocess


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def notices_by_file(prefix):
    text = (prefix / "share/doc/quantscope/THIRD-PARTY-NOTICES.txt").read_text()
    sections = re.findall(r"^Files: (.*)\n={100}\n((?:(?!={100}\n).*\n)*)", text + "\n", re.M)
    return {file: notice.strip() for files, notice in sections for file in files.split()}
