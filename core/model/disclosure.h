// What a model file gives away about the traffic that it was trained on.
#pragma once

#include "core/model/model.h"

namespace flowsieve {

/// A few sentences for whoever is about to pass the file on.
QString disclosureOf(const Model& model);

} // namespace flowsieve
