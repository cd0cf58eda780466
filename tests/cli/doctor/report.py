import re


class Report:
    """What the doctor has printed. The exit status and the last line must agree with the findings."""

    def __init__(self, status, text):
        self.status, self.text = status, text
        self.findings = re.findall(r"^(ok|warning|FAILED) +(.+)\n(?: +(.+)\n)?", text, re.MULTILINE)
        verdicts = [verdict for verdict, _, _ in self.findings]
        assert status == int("FAILED" in verdicts), text
        assert text.endswith(f"Failed: {verdicts.count('FAILED')}. Warnings: {verdicts.count('warning')}.\n")

    def says(self, verdict, fact, advice=""):
        return any(each[0] == verdict and fact in each[1] and advice in each[2] for each in self.findings)

    def __repr__(self):
        return self.text
