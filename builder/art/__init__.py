"""Cards, faces, icons and charts, drawn for both screen and paper."""
