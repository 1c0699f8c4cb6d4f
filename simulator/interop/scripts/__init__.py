"""A scene as a script for PyTorch or Keras. The script needs only that library and NumPy."""

from simulator.interop.scripts.for_keras import write_keras_script
from simulator.interop.scripts.for_torch import write_torch_script

__all__ = ["write_keras_script", "write_torch_script"]
