<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.semblance.Semblance</id>
  <name>Semblance</name>
  <summary>Find photos like the one you drop on it</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Semblance learns the visual topics of a photo folder, shows what it learned, and ranks the
      photos by their likeness to any picture. It works offline and never changes a photo.
    </p>
    <ul>
      <li>Search by a picture, a part of one, or several examples</li>
      <li>Find resized, cropped and turned copies</li>
      <li>Reads JPEG, PNG, TIFF, WebP, GIF, BMP, HEIC, AVIF, JPEG XL and camera RAW</li>
    </ul>
  </description>
  <launchable type="desktop-id">semblance.desktop</launchable>
  <provides>
    <binary>semblance</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
