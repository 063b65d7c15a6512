<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.cybersheet.Cybersheet</id>
  <name>Cybersheet</name>
  <summary>Offline character sheet for Cybercore and Seven Stats</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Cybersheet keeps your tabletop characters, shows how each value adds up, rolls defences with
      their exact odds, and prints a page that you can play from.
    </p>
    <p>It is an unofficial companion to the games, and never uses the network.</p>
  </description>
  <launchable type="desktop-id">cybersheet.desktop</launchable>
  <provides>
    <binary>cybersheet</binary>
    <mediatype>application/x-cybersheet+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
