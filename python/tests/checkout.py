import os
from pathlib import Path

# The tests run on the installed package, in a folder of their own.
CHECKOUT = Path(os.environ["WHYDOKU_CHECKOUT"])
