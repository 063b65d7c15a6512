<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cybersheet+json">
    <comment>Cybersheet character</comment>
    <sub-class-of type="application/json"/>
    <icon name="cybersheet"/>
    <!-- It weighs less than JSON's own pattern, so it wins only where the content matches too. -->
    <glob pattern="*.json" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:64" value="&quot;game&quot;: &quot;cybercore&quot;"/>
        <match type="string" offset="1:64" value="&quot;game&quot;: &quot;sevenstats&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
