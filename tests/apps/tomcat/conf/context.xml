<?xml version="1.0" encoding="UTF-8"?>
<Context>
  <!-- Servers share this folder, so none may save its sessions in it. -->
  <Manager pathname=""/>
</Context>
