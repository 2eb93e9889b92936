<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-grimoire-map">
    <comment>Grimoire map</comment>
    <icon name="grimoire"/>
    <sub-class-of type="application/json"/>
    <glob pattern="*.map.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-grimoire-replay">
    <comment>Grimoire replay</comment>
    <icon name="grimoire"/>
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="application/x-grimoire-tournament">
    <comment>Grimoire tournament</comment>
    <icon name="grimoire"/>
    <glob pattern="*.tournament"/>
  </mime-type>
  <mime-type type="text/x-grimoire-minion">
    <comment>Grimoire minion program</comment>
    <icon name="grimoire"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.minion"/>
  </mime-type>
</mime-info>
