<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.semblance.Semblance</id>
  <name>Semblance</name>
  <summary>Find photos by words or by a picture</summary>
  <!-- This covers this file alone. There is no project_license, since none has been chosen. -->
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
      <li>Browse by date, place or person, fill albums, and export them as JPEGs</li>
      <li>Find resized, cropped and turned copies</li>
      <li>Reads JPEG, PNG, TIFF, WebP, GIF, BMP, HEIC, AVIF, JPEG XL and camera RAW</li>
    </ul>
    <p>
      The owner has not chosen a licence for Semblance. The manual has the notices of the libraries
      and data that are inside it. Exiv2 and FFmpeg, with which it is linked, are under the GNU GPL.
    </p>
  </description>
  <launchable type="desktop-id">semblance.desktop</launchable>
  <provides>
    <binary>semblance</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
</component>
