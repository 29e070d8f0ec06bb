<TextureAtlas imagePath="sheet.png">
  <SubTexture name="fly01" x="0" y="0" width="8" height="8" frameX="-1" frameY="-1" frameWidth="10" frameHeight="10"/>
  <SubTexture name="fly02" x="8" y="0" width="8" height="6" rotated="true" pivotX="4" pivotY="4"/>
</TextureAtlas>
