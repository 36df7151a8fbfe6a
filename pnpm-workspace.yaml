packages:
  - packages/*
  - apps/*
  - bench

# SDKs are optional peers: a package gets one only by listing it as a dev dependency.
autoInstallPeers: false
onlyBuiltDependencies: []
ignoredBuiltDependencies:
  - '@google/genai'
  - esbuild
  - protobufjs
  - sharp
