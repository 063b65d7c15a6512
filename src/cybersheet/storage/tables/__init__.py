"""Cells from a text file, a workbook or the clipboard."""
