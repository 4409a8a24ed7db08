# make TARGET=amiga   (or aga, ste or st) builds a program and a disk under build/. firkin.mk lists the other goals.

TARGET ?= amiga
SOURCES := game.c
PROJECT := levels.firkin
CFLAGS := -Wall

FIRKIN ?= firkin
KIT ?= $(dir $(shell command -v $(FIRKIN)))../share/firkin/kit
include $(KIT)/firkin.mk

# Only the first time. After that the project is yours to edit.
$(PROJECT): | levels.txt
	$(FIRKIN) load levels.txt -o $@
