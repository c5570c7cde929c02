<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-qtsoftmax">
    <comment>qtsoftmax experiment</comment>
    <comment xml:lang="ja">qtsoftmax の実験</comment>
    <sub-class-of type="application/zip"/>
    <icon name="qtsoftmax"/>
    <glob pattern="*.qtsoftmax"/>
  </mime-type>
</mime-info>
