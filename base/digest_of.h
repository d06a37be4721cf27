#pragma once

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <string>

namespace chutes {

/// A name for some bytes: their UUID of version 5, in the namespace of URLs.
inline std::string digest_of(const std::string& bytes) {
  return to_string(boost::uuids::name_generator_sha1(boost::uuids::ns::url())(bytes.data(), bytes.size()));
}

}  // namespace chutes
