// The studies of Wang et al. (2023) and Arunraj et al., each as a change to the settings.
#pragma once

#include "core/model/settings.h"

namespace flowsieve {

/// What a study needs to know of the data.
struct DataShape
{
    std::size_t rows = 0;
    std::size_t inputs = 0;
};

struct Study
{
    const char* name;
    const char* title;
    const char* help;
    QStringList detectors;
    QStringList sweep;
    void (*adjust)(ParameterValues& values, DataShape data) = nullptr;

    /// `settings`, with this study's detectors, sweep and values.
    Settings appliedTo(Settings settings, DataShape data) const;
};

std::span<const Study> studies();

} // namespace flowsieve
