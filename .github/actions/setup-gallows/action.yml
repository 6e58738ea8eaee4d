name: Set up Gallows
description: Installs a pinned release of Gallows, checks its SHA-256, and puts it on PATH.

inputs:
  version:
    description: The release, such as 2.0.0.
    required: true
  sha256:
    description: >-
      The SHA-256 of this runner's executable, from the release's SHA256SUMS. For several kinds of
      runner, give one sum on each line. Without it, the release's own SHA256SUMS is trusted.
    default: ""
  repository:
    description: The repository that has the release, as owner/name. By default, this action's own.
    default: ""
  token:
    description: A token that may read that repository's releases.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/install.sh"
      env:
        VERSION: ${{ inputs.version }}
        SHA256: ${{ inputs.sha256 }}
        REPOSITORY: ${{ inputs.repository || github.action_repository || github.repository }}
        GH_TOKEN: ${{ inputs.token }}
