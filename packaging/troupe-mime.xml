<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-troupe">
    <comment>Troupe project</comment>
    <icon name="troupe"/>
    <glob pattern="*.troupe"/>
  </mime-type>
</mime-info>
