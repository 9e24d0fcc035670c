"""The rows and cells of CSV files and workbooks, whatever they hold."""
