// The application's look, in light and dark.
#pragma once

#include "core/base/enum_names.h"

class QPushButton;

namespace flowsieve {

enum class Appearance {
    System, ///< Light or dark, as the platform's palette was at start-up.
    Light,
    Dark
};
inline constexpr EnumNames<Appearance, 3> appearanceNames{{"system", "light", "dark"}};

/// Sets the application's style and palette. Call it before the first window, and again at any time to
/// switch.
void applyAppearance(Appearance appearance);

/// Fills `button` with the accent colour: for the one action that a page leads to.
void setPrimary(QPushButton* button);

} // namespace flowsieve
