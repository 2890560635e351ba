// Chooses which of the run's detectors the workbench shows.
#pragma once

#include <QComboBox>

namespace flowsieve {

class Workbench;

QComboBox* makeDetectorBox(Workbench& workbench);

} // namespace flowsieve
