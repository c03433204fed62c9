"""What the commentary says of skills."""


def credited(play):
    """The skills that it names as having brought something about, or changed it."""
    return {skill for remark in play.match.commentary() for skill in remark.skills}
