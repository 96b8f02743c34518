<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.semblance.Semblance</id>
  <name>Semblance</name>
  <summary>Find photos by words or by a picture</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Semblance learns the visual topics of a photo folder, shows what it learned, and ranks the
      photos by their likeness to any picture. It works offline and never edits a photo.
    </p>
    <ul>
      <li>Type what a photo shows, such as “boats at sunset”</li>
      <li>Find the moment in a video, or a photo by a word that is written in it</li>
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
