<?xml version="1.0" encoding="UTF-8"?>
<!-- It binds no mouse button. For a bound one, Openbox holds the pointer's events until it has seen
     the press, and on a busy machine a later key overtakes the click. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
