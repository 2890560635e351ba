// The models behind a run's scores, kept among its stages so that a flow can be explained later. They are
// kept in parts, which detectors and runs share.
#pragma once

#include "core/model/model.h"
#include "core/model/training.h"

namespace flowsieve {

/// Stores a fitted member under Training::keyOf(). Its autoencoder is in the cache already.
void keepMember(StageCache& cache, Training& training, const Member& member, const TrainedMember& trained);

/// Whether the cache has such a member with its autoencoder. Both then count as used.
bool hasKeptMember(StageCache& cache, Training& training, const Member& member);

// Each returns the key for keptModel().

QString keepModel(StageCache& cache, const Model& model);

/// `outline` has only its settings and combination. The keys are those of its members and its normal traffic.
QString keepModel(StageCache& cache, const Model& outline, const QStringList& memberKeys,
                  const QString& normalKey);

/// Throws if a part is missing or damaged.
Model keptModel(StageCache& cache, const QString& key);

} // namespace flowsieve
