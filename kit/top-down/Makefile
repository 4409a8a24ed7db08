# make TARGET=amiga   (or aga, ste or st) builds a program and a disk under build/.
# make run            starts it in an emulator, and with REPLAY=win.replay it plays itself.

TARGET ?= amiga
NAME := cellar
SOURCES := game.c hero.c enemies.c sound.c
PROJECT := cellar.firkin
CFLAGS := -Wall

FIRKIN ?= firkin
KIT ?= $(dir $(shell command -v $(FIRKIN)))../share/firkin/kit
include $(KIT)/firkin.mk

# Only the first time. After that the project is yours to edit.
$(PROJECT): | levels/project.txt
	$(FIRKIN) load levels -o $@
