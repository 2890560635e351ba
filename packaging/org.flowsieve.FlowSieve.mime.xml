<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flowsieve-workspace">
    <comment>FlowSieve workspace</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.flowsieve.FlowSieve"/>
    <glob pattern="*.flowsieve"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="FlSv"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
