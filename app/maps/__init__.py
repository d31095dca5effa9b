"""Maps in and out of other tools: their pictures, and the preview of an import."""
