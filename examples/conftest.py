import contextlib

from examples.sample import sample_if_empty
from scripts.manifest import read_project


def fill(project, source):
    """Give a scratch project the sample of one domain."""
    with contextlib.chdir(project.root):
        sample_if_empty(read_project(), source)
    return project
