// The model file: a signature, a format version, a SHA-256 checksum, and then CBOR that holds only names and
// numbers. Nothing in it runs when it is loaded.
#pragma once

#include "core/model/model.h"

namespace flowsieve {

/// The content of a model file.
QCborMap modelToCbor(const Model& model);
Model modelFromCbor(const QCborValue& saved);

QByteArray modelToBytes(const Model& model);

/// Throws if the bytes are not a whole model of a version that this program knows. `name` is for the message.
Model modelFromBytes(const QByteArray& bytes, const QString& name);

Model readModel(const QString& path);

} // namespace flowsieve
