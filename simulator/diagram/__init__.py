"""Trace + cursor + animation time → shapes. There is no Qt here."""
