/* Settings that a plugin declares, and their values. */
#ifndef TENON_SETTING_H
#define TENON_SETTING_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TENON_SETTING_BOOLEAN = 1,
    TENON_SETTING_INTEGER = 2,
    TENON_SETTING_NUMBER = 3,
    TENON_SETTING_TEXT = 4
};

/* A key in the section of tenon.toml that is named after the plugin's kind. The canvas may name
   another section, as in "post.chain". */
typedef struct tenon_setting {
    const char* key;
    const char* fallback; /* The default, as it would follow `--set KEY=`. */
    uint32_t type;        /* TENON_SETTING_* */
    uint32_t reserved;
    double minimum, maximum; /* For numbers. If they are equal, any value will do. */
    const char* choices;     /* For text, as in "nearest|linear". Null allows any text. */
} tenon_setting;

/* The member that `type` names holds the value. */
typedef struct tenon_setting_value {
    uint32_t type; /* TENON_SETTING_* */
    bool boolean;
    uint8_t reserved[3];
    int64_t integer;
    double number;
    const char* text;
} tenon_setting_value;

#endif
