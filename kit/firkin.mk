# Builds a game on Firkin's engine. Set these, and then include this file:
#
#   SOURCES   the game's .c and .S files, one of which has main()
#   PROJECT   its .firkin file
#   TARGET    amiga, aga, ste or st
#
# The sources can include "levels.fpk.h", the project's symbols. Everything is made in $(BUILD):
#
#   make           the program and its disk
#   make run       starts the program in an emulator
#   make desktop   the same game for this computer, which Firkin's preview runs; SANITIZE=1 adds the sanitizers
#   make preview   plays $(REPLAY) in the preview, and saves its shots
#   make debug     plays $(REPLAY) under gdb
#   make edit      opens the project in the editor, with the game

FIRKIN_KIT := $(dir $(lastword $(MAKEFILE_LIST)))
include $(FIRKIN_KIT)sources.mk

FIRKIN ?= firkin
FIRKIN_EDITOR ?= $(FIRKIN)-editor
CROSS ?= m68k-linux-gnu-
DESKTOP_CC ?= cc
DESKTOP_CFLAGS ?= -g -O0
DEBUGGER ?= gdb --args
BUILD ?= build/$(TARGET)
NAME ?= game

FIRKIN_SOURCES_aga := $(FIRKIN_SOURCES_amiga)
ifndef FIRKIN_SOURCES_$(TARGET)
  $(error TARGET is "$(TARGET)". Choose amiga, aga, ste or st)
endif

FIRKIN_MACROS_amiga := -DFK_FOR_AMIGA
FIRKIN_MACROS_aga := -DFK_FOR_AMIGA -DFK_FOR_AGA
FIRKIN_MACROS_ste := -DFK_FOR_ATARI -DFK_FOR_STE
FIRKIN_MACROS_st := -DFK_FOR_ATARI

IS_AMIGA := $(filter amiga aga,$(TARGET))
PROGRAM := $(BUILD)/$(NAME)$(if $(IS_AMIGA),,.prg)
DISK := $(BUILD)/$(NAME)$(if $(IS_AMIGA),.adf,.st)
ELF := $(BUILD)/$(NAME).elf
PACK := $(BUILD)/levels.fpk
DESKTOP := $(BUILD)/desktop/$(NAME)

shell_word = '$(subst ','\'',$1)'
c_string = "$(subst ",\",$(subst \,\\,$1))"
contents = $(if $(wildcard $1),$(shell cat $1))
differ = $(subst x$(strip $1),,x$(strip $2))$(subst x$(strip $2),,x$(strip $1))

.PHONY: all clean run desktop preview debug edit FORCE
.DELETE_ON_ERROR:
all: $(PROGRAM) $(DISK)

clean:
	rm -rf $(BUILD)

# Exports.

EXPORT = $(FIRKIN) export $(PROJECT) --target $(TARGET) $(EXPORT_FLAGS)
PARTS = --player $(ELF) $(if $(REPLAY),--replay $(REPLAY)) $(if $(FILES),--files $(FILES))
PLAYED = $(PROJECT) --target $(TARGET) $(filter --reduce,$(EXPORT_FLAGS))

$(PACK): $(PROJECT) $(BUILD)/EXPORT.flags $(if $(wildcard $(PACK).h),,FORCE)
	$(EXPORT) --format pack --depfile $@.d -o $@

$(PROGRAM) $(DISK): $(ELF) $(PROJECT) $(REPLAY) $(FILES) $(BUILD)/EXPORT.flags $(BUILD)/PARTS.flags
	$(EXPORT) $(PARTS) --format $(if $(filter $(DISK),$@),disk,exe) --depfile $@.d -o $@

run: $(ELF)
	$(FIRKIN) run $(PLAYED) $(PARTS)

# For the 68000.

GAME_OBJECTS := $(SOURCES:%=$(BUILD)/own/%.o)
KIT_OBJECTS := $(patsubst %,$(BUILD)/kit/%.o,$(FIRKIN_SOURCES) $(FIRKIN_SOURCES_$(TARGET)))
GAME_CFLAGS = -I$(BUILD) $(FIRKIN_MACROS_$(TARGET)) $(CFLAGS)
COMPILE_KIT = $(CROSS)gcc $(FIRKIN_CFLAGS) -I$(FIRKIN_KIT)
COMPILE_GAME = $(COMPILE_KIT) $(GAME_CFLAGS)
# The compiler's libgcc holds 68020 code, so it is left out.
LINK_GAME = $(CROSS)gcc $(FIRKIN_LDFLAGS) -T $(FIRKIN_KIT)player/player.ld $(GAME_OBJECTS) $(KIT_OBJECTS)

# m68k-linux-gnu-gcc may fill a local array of bytes by words at an odd address, which crashes a 68000.
REFUSE_ODD_WORDS = awk '/ F \.text/ { is_c[$$NF] = 1 } />:$$/ { name = substr($$2, 2, length($$2) - 3) } \
  is_c[name] && $$2 ~ /^(move|clr)[wl]$$/ && $$3 ~ /%(fp|sp)@\(-?[0-9]*[13579]\)/ && !seen[name]++ { failed = 1; \
    print "error: " name "() would crash a 68000. Declare its local arrays of bytes with _Alignas (2)." } \
  END { exit failed }'

$(ELF): $(GAME_OBJECTS) $(KIT_OBJECTS) $(BUILD)/LINK_GAME.flags
	$(LINK_GAME) -o $@
	@$(CROSS)objdump -t -d --no-show-raw-insn $@ | $(REFUSE_ODD_WORDS) >&2

$(GAME_OBJECTS): $(BUILD)/own/%.o: % $(PACK) $(BUILD)/COMPILE_GAME.flags
	@mkdir -p $(@D)
	$(COMPILE_GAME) -MMD -MP -c $< -o $@

$(KIT_OBJECTS): $(BUILD)/kit/%.o: $(FIRKIN_KIT)% $(BUILD)/COMPILE_KIT.flags
	@mkdir -p $(@D)
	$(COMPILE_KIT) -MMD -MP -c $< -o $@

# For the desktop.

DESKTOP_OBJECTS := $(patsubst %,$(BUILD)/desktop/own/%.o,$(filter %.c,$(SOURCES)))
LIBRARY_DIR := $(call shell_word,$(realpath $(FIRKIN_KIT)$(FIRKIN_LIBRARY_DIR)))
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
RUN_DESKTOP_CC = $(DESKTOP_CC) -I$(FIRKIN_KIT) $(if $(filter-out 0,$(SANITIZE)),$(SANITIZERS))
# The language is the 68000's. Hidden names keep a game's own read() or time() apart from the C library's.
COMPILE_DESKTOP = $(RUN_DESKTOP_CC) -std=gnu11 -ffreestanding -fsigned-char -fvisibility=hidden -Dmain=fk_game_main \
  $(GAME_CFLAGS) $(DESKTOP_CFLAGS)
LINK_DESKTOP = $(RUN_DESKTOP_CC) $(DESKTOP_CFLAGS) $(FIRKIN_DESKTOP_LDFLAGS) $(FIRKIN_KIT)desktop/main.c \
  $(BUILD)/desktop/stamp.c $(DESKTOP_OBJECTS) -L$(LIBRARY_DIR) -Wl,-rpath,$(LIBRARY_DIR) -lfirkin-desktop
DESKTOP_FILES = const char fk_game_files[] = $(call c_string,$(abspath $(FILES)));

desktop: $(DESKTOP)

preview: $(DESKTOP) $(REPLAY)
	$(FIRKIN) preview $(PLAYED) --game $< --replay $(or $(REPLAY),$(error Set REPLAY)) -o $(BUILD)/shots

debug: $(DESKTOP) $(REPLAY)
	$(DEBUGGER) $< $(PACK) $(or $(REPLAY),$(error Set REPLAY))

edit: $(DESKTOP)
	$(FIRKIN_EDITOR) $(PROJECT) --game $<

# The editor restarts the game when this file changes, so it must appear whole.
$(DESKTOP): $(DESKTOP_OBJECTS) $(BUILD)/desktop/stamp.c $(BUILD)/LINK_DESKTOP.flags
	$(LINK_DESKTOP) -o $@.new
	mv $@.new $@

# With -dU, GCC lists the macros that a source really uses. Clang lists none, and then all symbols count.
$(DESKTOP_OBJECTS): $(BUILD)/desktop/own/%.o: % $(PACK) $(BUILD)/COMPILE_DESKTOP.flags
	@mkdir -p $(@D)
	@$(COMPILE_DESKTOP) -w -E -dU $< -o $@.i
	$(COMPILE_DESKTOP) -MMD -MP -c $< -o $@

# Firkin reads this stamp, and refuses the game once one of its symbols has another value.
$(BUILD)/desktop/stamp.c: $(DESKTOP_OBJECTS) $(BUILD)/DESKTOP_FILES.flags
	@printf '%s\n' $(call shell_word,$(DESKTOP_FILES)) \
	  'const char fk_game_stamp[] = "Firkin desktop game\n$(FIRKIN_VERSION)\n$(TARGET)\n"' >$@
	@awk '$$1 != "#define" { next } FILENAME ~ /\.i$$/ { used[$$2] = any = 1; next } \
	  used[$$2] || !any { print "  \"" $$2 " " $$3 "\\n\"" } END { print ";" }' $(DESKTOP_OBJECTS:=.i) $(PACK).h >>$@

-include $(patsubst %.o,%.d,$(GAME_OBJECTS) $(KIT_OBJECTS) $(DESKTOP_OBJECTS)) $(PACK).d $(PROGRAM).d $(DISK).d

# X.flags holds the value of the variable X, and is written again only when that or the kit has changed.
FLAG_FILES := $(patsubst %,$(BUILD)/%.flags,EXPORT PARTS COMPILE_KIT COMPILE_GAME LINK_GAME COMPILE_DESKTOP \
  LINK_DESKTOP DESKTOP_FILES)

.SECONDEXPANSION:
$(FLAG_FILES): $(BUILD)/%.flags: $$(if $$(call differ,$$(call contents,$$@),$$(FIRKIN_VERSION) $$($$*)),FORCE)
	@mkdir -p $(@D)
	@printf '%s\n' $(call shell_word,$(FIRKIN_VERSION) $($*)) >$@
