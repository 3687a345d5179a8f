<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="lifescope"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
    <glob pattern="*.rle"/>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="lifescope"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
    <glob pattern="*.mc"/>
  </mime-type>
  <mime-type type="text/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="lifescope"/>
    <magic><match type="string" offset="0" value="!Name:"/></magic>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="text/x-life-105">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="lifescope"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
  </mime-type>
  <mime-type type="text/x-life-mcell">
    <comment>Life pattern (MCell)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="lifescope"/>
    <magic><match type="string" offset="0" value="#MCell"/></magic>
    <glob pattern="*.mcl"/>
  </mime-type>
  <mime-type type="application/x-life-pattern+gzip">
    <comment>Compressed Life pattern</comment>
    <sub-class-of type="application/gzip"/>
    <generic-icon name="lifescope"/>
    <glob pattern="*.rle.gz"/>
    <glob pattern="*.mc.gz"/>
    <glob pattern="*.cells.gz"/>
    <glob pattern="*.lif.gz"/>
    <glob pattern="*.life.gz"/>
  </mime-type>
</mime-info>
