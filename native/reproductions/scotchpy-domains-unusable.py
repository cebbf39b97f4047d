"""Arch's dom_ methods read an attribute that ArchDom does not have."""

import scotchpy
from scotchpy.archDom import ArchDom

arch, domain = scotchpy.Arch(), ArchDom()
arch.cmplt(2)
arch.dom_frst(domain)
assert arch.dom_size(domain) == 2
